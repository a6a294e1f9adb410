// Talking to the server.

import { recall } from "./memory.js";
import { hasWords, t } from "./words.js";

export class Refusal extends Error {
  /** @param {number} status Zero if the server could not be reached.
   * @param {string} [detail] */
  constructor(status, detail) {
    super(
      hasWords(`error.${status}`)
        ? t(`error.${status}`)
        : t("error.detail", { detail: detail ?? status }),
    );
    this.status = status;
  }
}

export const hostKey = () => recall("host", "");

/** @typedef {{method?: string, body?: unknown, token?: string, signal?: AbortSignal}} Call */

/** @type {(path: string, call?: Call) => Promise<Response>} */
export async function request(
  path,
  { body, method = body ? "POST" : "GET", token = hostKey(), signal } = {},
) {
  const file = body instanceof Blob;
  const headers = {
    Authorization: `Bearer ${token}`,
    ...(file ? {} : { "Content-Type": "application/json" }),
  };
  const response = await fetch(`api/${path}`, {
    method,
    headers,
    signal,
    body: file ? body : JSON.stringify(body),
  }).catch(() => {
    signal?.throwIfAborted();
    throw new Refusal(0);
  });
  if (response.ok) return response;
  throw new Refusal(response.status, (await response.json().catch(() => ({}))).detail);
}

/** @type {(path: string, call?: Call) => Promise<any>} */
export const api = async (path, call) => (await request(path, call)).json();
