// The programs inside the README, the docs, the tutorials and the examples.
import { readdirSync } from "node:fs"
import { readText, ROOT } from "./project.ts"

/** Paths from the root, in order. */
export function pagesIn(folder: string): string[] {
    return readdirSync(`${ROOT}/${folder}`, { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".md"))
        .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
        .sort()
}

export function titleOf(page: string): string {
    return /^# (.*)$/m.exec(readText(page))?.[1] ?? page
}

export function programsOf(page: string): string[] {
    return [...readText(page).matchAll(/^```(?:blocks|template)\n(.*?)^```$/gms)].map(
        ([, code]) => code,
    )
}
