import { compileForSimulator } from "../compiler/compile.ts"
import { LOG_EVENTS, pointsOf, resultsOf } from "../simulator/event-log.ts"
import { addPlayer } from "../simulator/player.ts"
import { World } from "../simulator/world.ts"
import { quantile } from "./statistics.ts"

export interface Difficulty {
    shareOfPointsWon: number
    medianRally: number
    medianMatchSeconds: number
}

const LONGEST_MATCH_MS = 600_000

/** The modelled player plays first matches against the computer. */
export async function measureDifficulty(level: string, matches: number): Promise<Difficulty> {
    const code = await compileForSimulator(`${LOG_EVENTS} pong.playComputer(PongLevel.${level})`)
    const played = Array.from({ length: matches }, (_, seed) => {
        const world = new World(seed)
        const board = world.addBoard(code)
        addPlayer(world, board)
        world.run(100)
        board.tap("A")
        const ms = world.runUntil(() => resultsOf(board).length > 0, LONGEST_MATCH_MS)
        return { ms, points: pointsOf(board) }
    })
    const points = played.flatMap((match) => match.points)
    return {
        shareOfPointsWon: points.filter(({ name }) => name === "PointWon").length / points.length,
        medianRally: quantile(
            points.map(({ rally }) => rally),
            0.5,
        ),
        medianMatchSeconds: quantile(
            played.map(({ ms }) => ms / 1000),
            0.5,
        ),
    }
}
