package reader

import (
	"encoding/binary"
	"math/bits"
)

// scanRun is the common path: one pass, and no allocation. It fills numbers from
// text at pos, and stops before the first token that is not a short run of digits
// within limits, or is too near the end. It returns how many it read and the
// offset after the last.
//
// It takes eight bytes at a time, because a loop over the digits would guess the
// end of every other number wrongly.
func scanRun(text string, pos int, numbers []int32, limits Range) (count, end int) {
	const (
		ones      = 0x0101010101010101
		lookahead = 16 // the digits of any value, and the byte after them
	)
	start := skipSpace(text, pos)
	for count < len(numbers) && start+lookahead <= len(text) {
		rest := text[start : start+lookahead]
		word := binary.LittleEndian.Uint64([]byte(rest))

		// Digits become 0 to 9. Any other byte has its top bit set, or gets it from
		// the addition; a carry can only spoil the bytes after it.
		word ^= '0' * ones
		length := bits.TrailingZeros64((word|(word+(0x80-10)*ones))&(0x80*ones)) / 8
		if length == 0 {
			if !isSpace(rest[0]) {
				break
			}
			start++
			continue
		}

		// Drop what follows the digits, then join neighbours: ones, hundreds, myriads.
		word <<= (64 - 8*length) & 63
		word = word * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
		word = word * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
		n := int(word * (10_000<<32 + 1) >> 32)
		for ; length >= 8 && length < 10 && isDigit(rest[length]); length++ {
			n = n*10 + int(rest[length]-'0')
		}
		if !isSpace(rest[length&(lookahead-1)]) || !limits.holds(n) {
			break
		}
		numbers[count], pos = int32(n), start+length
		count, start = count+1, pos+1
	}
	return count, pos
}
