import { useLayoutEffect, useRef, useState } from "../vendor/preact.js";

/**
 * Measures an element, for drawings that are laid out in pixels. Give it the ref.
 * @returns {[import("preact").RefObject<HTMLElement | null>, number]} the ref, and the width, at first 0
 */
export function useWidth() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    setWidth(element.clientWidth);
    // Waiting a frame keeps the redraw from resizing anything while sizes are being reported.
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => setWidth(element.clientWidth)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width];
}

/** The page's unit of size in pixels, which grows on a projector. */
export const rem = () => parseFloat(getComputedStyle(document.documentElement).fontSize);
