import { expose } from 'comlink';
import { carryErrorCodes } from './errors.js';

/** Called in a worker: offers its functions to the page's `Background`. */
export function serve(api: object): void {
  carryErrorCodes();
  expose(api);
}
