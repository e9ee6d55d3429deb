import js from "@eslint/js"
import { defineConfig } from "eslint/config"
import typescript from "typescript-eslint"

export default defineConfig(
    { ignores: ["built", "pxt_modules"] },
    js.configs.recommended,
    typescript.configs.strict,
    {
        files: ["*.ts", "engine/**", "tools/**"],
        rules: { "@typescript-eslint/explicit-function-return-type": "error" },
    },
    {
        // Static TypeScript has no modules: its files share namespaces, and assign to each other's variables.
        files: ["*.ts", "engine/**"],
        rules: {
            "@typescript-eslint/no-namespace": "off",
            "@typescript-eslint/no-unused-vars": [
                "error",
                { varsIgnorePattern: "^(__pong|pong|Pong[A-Z].*)$" },
            ],
            "prefer-const": "off",
        },
    },
)
