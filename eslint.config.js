import { FlatCompat } from '@eslint/eslintrc';
import js from '@eslint/js';
import rules from './.eslintrc.cjs';

const baseDirectory = import.meta.dirname;
export default new FlatCompat({ baseDirectory, recommendedConfig: js.configs.recommended }).config(
  rules,
);
