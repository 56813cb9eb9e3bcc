export { fuzz } from './fuzz.js';
export { mutatedBytes, mutatedText } from './mutations.js';
export { sweepArguments } from './sweep.js';
