/**
 * Packets to bytes and back. docs/radio-protocol.md is the full description.
 *
 *     byte   bit 7    6    5    4    3    2    1    0
 *     0        | mark                                 |
 *     1        | version                              |
 *     2-4      | sender                               |
 *     5-7      | addressee, or 0                      |
 *     8        | sequence                             |
 *     9        | heard       | flags                  |
 *     10       | claim  | phase        | paddle       |
 *     11       |away| ball column | ball row          |
 *     12       | wall hits   | slope                  |
 *     13       | speed                                |
 *     14       | 0  |long| width  | paddle speed      |
 *     15-18    | sender's score, other score, winning score, rally
 *
 * The sender describes the court as its own player sees it, and the receiver turns it round.
 */
namespace __pong.protocol {
    export const VERSION = 1
    export const NOBODY = 0
    /** Only the low bits of these two counters are sent. */
    export const COUNTER_MASK = 0b111
    export const FLAGS_MASK = 0b11111
    /** Every raw packet ends with room for the signal strength. */
    export const RAW_TRAILER = 4

    const MARK = 0xb0
    const LENGTH = 19
    /** What the radio library puts before a buffer. */
    const RAW_HEADER = 10
    const STEEPEST = 10

    export const enum Byte {
        Mark,
        Version,
        Sender,
        Addressee = 5,
        Sequence = 8,
        Status,
        Player,
        Ball,
        Flight,
        Speed,
        Rules,
        SenderScore,
        OtherScore,
        WinningScore,
        Rally,
    }

    /** For radio.sendRawPacket. It puts on the air what radio.sendBuffer would, for far less flash. */
    export function encode(
        sender: number,
        addressee: number,
        sequence: number,
        heard: number,
        flags: number,
        claim: number,
    ): Buffer {
        const packet = control.createBuffer(LENGTH)
        packet[Byte.Mark] = MARK
        packet[Byte.Version] = VERSION
        // An id has three bytes. The fourth that this writes is overwritten by the next field.
        packet.setNumber(NumberFormat.Int32LE, Byte.Sender, sender)
        packet.setNumber(NumberFormat.Int32LE, Byte.Addressee, addressee)
        packet[Byte.Sequence] = sequence
        packet[Byte.Status] = (heard << 5) | flags
        packet[Byte.Player] = (claim << 6) | (rules.phase << 3) | rules.myPaddle
        packet[Byte.Ball] =
            (rules.heading & 0x80) | (rules.ballColumn() << 4) | (rules.NEAR_ROW - rules.ballRow)
        packet[Byte.Flight] = (rules.wallHits << 5) | (rules.slope + STEEPEST)
        packet[Byte.Speed] = rules.speed
        packet[Byte.Rules] =
            (rules.farRow < 0 ? 0x40 : 0) | (rules.paddleWidth << 4) | rules.paddleSpeed
        packet[Byte.SenderScore] = rules.myScore
        packet[Byte.OtherScore] = rules.theirScore
        packet[Byte.WinningScore] = rules.winningScore
        packet[Byte.Rally] = rules.rally

        const raw = control.createBuffer(RAW_HEADER + LENGTH + RAW_TRAILER)
        raw[0] = radio.PACKET_TYPE_BUFFER
        raw[RAW_HEADER - 1] = LENGTH
        raw.write(RAW_HEADER, packet)
        return raw
    }

    /** Every version begins with the mark, its number and the two ids. */
    export function isPong(packet: Buffer): boolean {
        if (packet.length < Byte.Sequence) return false
        return packet[Byte.Mark] == MARK
    }

    /** Whether a packet of this version is whole, with every field in range. */
    export function isValid(packet: Buffer): boolean {
        // A line for each field that has unused values: its byte, its bits, their least and their most.
        const RANGES = hex`
            0a c0 00 80
            0a 38 00 30
            0b 70 00 40
            0c 1f 00 14
            0e b0 10 30
            0e 0f 01 0a
            0f ff 00 63
            10 ff 00 63
            11 ff 01 63`
        const RANGES_END = 9 * 4

        if (packet.length != LENGTH) return false
        for (let at = 0; at < RANGES_END; at += 4) {
            const field = packet[RANGES[at]] & RANGES[at + 1]
            if (field < RANGES[at + 2]) return false
            if (field > RANGES[at + 3]) return false
        }
        if (paddleOf(packet) + widthOf(packet) > rules.COLUMNS) return false
        return (packet[Byte.Ball] & 0b1111) <= rules.NEAR_ROW - farRowOf(packet)
    }

    export function idAt(packet: Buffer, byte: Byte): number {
        return packet.getNumber(NumberFormat.UInt16LE, byte) | (packet[byte + 2] << 16)
    }

    export function phaseOf(packet: Buffer): rules.Phase {
        return (packet[Byte.Player] >> 3) & 0b111
    }

    /** Takes the sender's paddle. */
    export function decodePaddle(packet: Buffer): void {
        rules.placePaddles(rules.myPaddle, rules.COLUMNS - rules.paddleWidth - paddleOf(packet))
    }

    /** Takes the master's rules, ball and score. */
    export function decodeMatch(packet: Buffer): void {
        rules.farRow = farRowOf(packet)
        rules.paddleWidth = widthOf(packet)
        rules.paddleSpeed = packet[Byte.Rules] & 0b1111

        const ball = packet[Byte.Ball]
        rules.heading = ball >= 0x80 ? 1 : -1
        rules.ballX = (rules.COLUMNS - 1 - ((ball >> 4) & 0b111)) * rules.TENTHS
        rules.ballRow = rules.farRow + (ball & 0b1111)

        const flight = packet[Byte.Flight]
        rules.wallHits = flight >> 5
        rules.slope = STEEPEST - (flight & 0b11111)
        rules.speed = packet[Byte.Speed]

        rules.phase = phaseOf(packet)
        rules.theirScore = packet[Byte.SenderScore]
        rules.myScore = packet[Byte.OtherScore]
        rules.winningScore = packet[Byte.WinningScore]
        rules.rally = packet[Byte.Rally]
    }

    function paddleOf(packet: Buffer): number {
        return packet[Byte.Player] & 0b111
    }

    function widthOf(packet: Buffer): number {
        return (packet[Byte.Rules] >> 4) & 0b11
    }

    function farRowOf(packet: Buffer): number {
        return packet[Byte.Rules] >= 0x40 ? rules.LONG_FAR_ROW : 0
    }
}
