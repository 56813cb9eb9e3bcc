import * as v from 'valibot';

export const pointSchema = v.object({ x: v.number(), y: v.number() });
