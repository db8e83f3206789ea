// The user's own tricks, kept in the browser.

import { Store } from "../core/storage.js";

/**
 * @typedef {object} Draft
 * @property {string} source
 * @property {Record<string, string>} set
 * @property {number} edited when, in milliseconds since 1970
 * @property {Omit<import("../core/reports.js").Listing, "name">} [listing] as of its last sound text
 */

/** @type {Store<Record<string, Draft>>} by id */
export const drafts = new Store("drafts", 1, {}, (stored) =>
  Object.values(stored).every((draft) => typeof draft.source === "string"),
);

/**
 * @param {Record<string, Draft>} all
 * @param {string | undefined} id from a link, so it may be anything
 */
export const draftCalled = (all, id = "") => (Object.hasOwn(all, id) ? all[id] : undefined);

/** @param {Record<string, Draft>} all @returns each id and draft, the last edited first */
export const latestFirst = (all) => Object.entries(all).sort(([, a], [, b]) => b.edited - a.edited);

/** @param {Draft} draft */
export const titleOf = (draft) => draft.listing?.title || "Untitled";

export const freshId = () => `draft-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/**
 * @param {string} id
 * @param {Partial<Draft>} changes
 */
export const saveDraft = (id, changes) =>
  drafts.update((all) => ({ ...all, [id]: { ...all[id], ...changes } }));

/** @param {string} id */
export const deleteDraft = (id) =>
  drafts.update((all) => Object.fromEntries(Object.entries(all).filter(([other]) => other !== id)));
