import js from "@eslint/js";

// TypeScript checks the names, and knows the globals of the browser and of Node.
export default [{ ignores: ["target"] }, js.configs.recommended, { rules: { "no-undef": "off" } }];
