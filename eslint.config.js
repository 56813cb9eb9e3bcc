import { FlatCompat } from '@eslint/eslintrc';

import rules from './.eslintrc.cjs';

const baseDirectory = import.meta.dirname;
export default new FlatCompat({ baseDirectory }).config(rules);
