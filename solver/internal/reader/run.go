package reader

import (
	"encoding/binary"
	"math/bits"
)

// scanRun is the common path: one pass, and no allocation. It fills numbers from
// text at pos, and returns how many it read and the offset after the last. They
// stand in rows of width, and the first is in the given column.
//
// It leaves anything unusual to its caller. It stops before a token that is not a
// short run of digits within limits, or is too near the end, and after a row that
// no line end follows at once.
//
// It takes eight bytes at a time. A loop over the digits is slower, because the
// processor cannot guess its end.
func scanRun(text string, pos int, numbers []int32, column, width int, limits Range) (count, end int) {
	const (
		ones      = 0x0101010101010101
		lookahead = 16 // the digits of any value, and the byte after them
	)
	rowEnd := width - column // the count at which the row is full
	start := skipSpace(text, pos)
	for count < len(numbers) && start+lookahead <= len(text) {
		rest := text[start : start+lookahead]
		word := binary.LittleEndian.Uint64([]byte(rest))

		// Digits become 0 to 9. Any other byte has its top bit set, or gets it from
		// the addition; a carry can only spoil the bytes after it.
		word ^= '0' * ones
		notDigits := (word | (word + (0x80-10)*ones)) & (0x80 * ones)
		length := bits.TrailingZeros64(notDigits) / 8
		if length == 0 {
			if !isSpace(rest[0]) {
				break
			}
			start++
			continue
		}

		// Drop what follows the digits. Then join them into pairs, fours and one eight.
		word <<= (64 - 8*length) & 63
		word = (word * (10<<8 + 1) >> 8) & 0x00ff_00ff_00ff_00ff
		word = (word * (100<<16 + 1) >> 16) & 0x0000ffff_0000ffff
		n := int(word * (10_000<<32 + 1) >> 32)
		for length >= 8 && length < 10 && isDigit(rest[length]) {
			n = n*10 + int(rest[length]-'0')
			length++
		}
		after := rest[length&(lookahead-1)] // the mask only saves a bounds check
		if !isSpace(after) || !limits.holds(n) {
			break
		}
		numbers[count] = int32(n)
		count++
		pos = start + length
		start = pos + 1
		if count == rowEnd {
			if !isLineEnd(rune(after)) {
				break
			}
			rowEnd += width
		}
	}
	return count, pos
}

// maxShort is the highest number that counts as short.
const maxShort = 999

// scanShortRun is [scanRun] for one row of short numbers. Most of those have the same
// length, so the processor can guess where a loop over the digits ends, and then
// that loop is the faster way.
func scanShortRun(text string, pos int, numbers []int32, limits Range) (count, end int) {
	next := skipSpace(text, pos)
	for count = range numbers {
		start, n := next, 0
		for next < len(text) && isDigit(text[next]) {
			n = n*10 + int(text[next]-'0')
			next++
		}
		length := next - start // if it is over 9, n may have overflowed
		if length == 0 || length > 9 || next == len(text) || !isSpace(text[next]) || !limits.holds(n) {
			return count, pos
		}
		numbers[count] = int32(n)
		pos = next
		next++
	}
	return len(numbers), pos
}
