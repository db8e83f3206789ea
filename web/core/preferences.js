// How the user likes the page to look.

import { Store } from "./storage.js";

export const preferences = new Store("preferences", 1, {
  theme: "auto",
  fourColour: false,
  large: false,
});

function apply() {
  const { theme, fourColour, large } = preferences.get();
  const root = document.documentElement;
  root.dataset.theme = theme;
  root.classList.toggle("four-colour", fourColour === true);
  root.classList.toggle("large", large === true);
}

preferences.watch(apply);
apply();

/** Whether things should jump to their places. CSS animations are stilled already. */
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
