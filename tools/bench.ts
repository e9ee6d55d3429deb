// npm run bench: prints the tables of docs/figures.md. Every run gives the same figures.
import { format } from "prettier"
import { measureDifficulty } from "./bench/difficulty.ts"
import { measurePairing, measureTraffic } from "./bench/link.ts"
import { quantile } from "./bench/statistics.ts"
import { compileForBoards } from "./compiler/compile.ts"
import { BUDGETS } from "./programs.ts"

const bytes = (count: number): string => count.toLocaleString("en")
const percent = (share: number, digits: number = 0): string => `${(100 * share).toFixed(digits)}%`
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`

async function printTable<Case>(
    heads: string[],
    cases: Case[],
    measure: (each: Case) => Promise<string[]>,
): Promise<void> {
    const rows = [heads, heads.map(() => "---")]
    for (const each of cases) rows.push(await measure(each))
    console.log(
        await format(rows.map((row) => `| ${row.join(" | ")} |`).join("\n"), {
            parser: "markdown",
        }),
    )
}

await printTable(
    ["Program", "V1", "V2", "V1 limit"],
    Object.entries(BUDGETS),
    async ([name, { source, limit }]) => {
        const { v1, v2 } = await compileForBoards(source)
        return [name, bytes(v1.bytes), bytes(v2.bytes), bytes(limit)]
    },
)

await printTable(
    ["Loss", "Packets a second", "Screens differ"],
    [0, 0.1, 0.3, 0.5],
    async (loss) => {
        const { packetsPerSecond, shareOfScreensDiffering } = await measureTraffic(loss, 300_000)
        return [percent(loss), packetsPerSecond.toFixed(1), percent(shareOfScreensDiffering, 1)]
    },
)

const ROOMS = [
    [2, 0, 45],
    [2, 0.3, 45],
    [30, 0.1, 3],
]
await printTable(
    ["Boards", "Loss", "Median time to pair", "Longest"],
    ROOMS,
    async ([size, loss, rooms]) => {
        const times = await measurePairing(size, loss, rooms)
        return [
            String(size),
            percent(loss),
            seconds(quantile(times, 0.5)),
            seconds(quantile(times, 1)),
        ]
    },
)

await printTable(
    ["Computer", "Points won", "Median hits in a rally", "Median match"],
    ["Easy", "Normal", "Hard"],
    async (level) => {
        const { shareOfPointsWon, medianRally, medianMatchSeconds } = await measureDifficulty(
            level,
            40,
        )
        return [
            level,
            percent(shareOfPointsWon),
            String(medianRally),
            seconds(1000 * medianMatchSeconds),
        ]
    },
)
