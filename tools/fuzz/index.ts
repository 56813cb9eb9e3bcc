export { mutatedJson } from './data.js';
export { fuzz } from './fuzz.js';
export { mutatedBytes, mutatedText } from './mutations.js';
export { sweepArguments } from './sweep.js';
