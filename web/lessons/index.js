/**
 * The built-in tricks that have a lesson. Each is the default export of NAME.js in this folder,
 * and is shown with the props of every tab: see `TabProps` in ../trick/index.js.
 * @type {string[]}
 */
export const LESSONS = ["little-fibs", "hummer-123", "last-card"];
