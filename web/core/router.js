// Places on the page, written like `#/trick/little-fibs/why?take=3`.

import { useEffect, useState } from "../vendor/preact.js";

/** @typedef {{ path: string[], query: Record<string, string> }} Route */

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** @returns {Route} */
function current() {
  const [, path, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s) ?? [];
  return {
    path: path.split("/").filter(Boolean).map(decoded),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

/**
 * The `href` of a place.
 * @param {string[]} path
 * @param {Record<string, string>} [query]
 */
export function link(path, query = {}) {
  const search = String(new URLSearchParams(query));
  return `#/${path.map(encodeURIComponent).join("/")}${search && "?"}${search}`;
}

/**
 * Goes to a {@link link}. With `replace`, Back does not return to the present place.
 * @param {string} href
 */
export function go(href, { replace = false } = {}) {
  if (replace) location.replace(href);
  else location.assign(href);
}

export function useRoute() {
  const [route, setRoute] = useState(current);
  useEffect(() => {
    const follow = () => setRoute(current());
    addEventListener("hashchange", follow);
    follow();
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

/** @param {string | undefined} title what the browser's tab should say */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Sleightless` : "Sleightless";
  }, [title]);
}
