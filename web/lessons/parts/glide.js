import { useEffect, useRef, useState } from "../../vendor/preact.js";
import { reducedMotion } from "../../core/preferences.js";

/**
 * A number that glides to `target`, for drawings that CSS cannot animate.
 * @param {number} target
 * @param {number} duration in milliseconds
 */
export function useGlide(target, duration) {
  const [value, setValue] = useState(target);
  const now = useRef(value);
  now.current = value;
  useEffect(() => {
    const [from, began] = [now.current, performance.now()];
    if (from === target || reducedMotion()) return setValue(target);
    let frame = requestAnimationFrame(function move() {
      const done = Math.min(1, (performance.now() - began) / duration);
      setValue(done < 1 ? from + (target - from) * done : target);
      if (done < 1) frame = requestAnimationFrame(move);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return value;
}
