// Package writer prints numbers in the judges' format: single spaces, and a
// line feed after every line.
package writer

import (
	"encoding/binary"
	"math/bits"
	"strconv"
	"unsafe"
)

// A Writer collects lines of numbers.
type Writer struct{ text []byte }

// New returns a Writer with room for size bytes. It grows if they are too few.
func New(size int) *Writer { return &Writer{text: make([]byte, 0, size)} }

// Count writes a line that holds only n.
func (w *Writer) Count(n int) { w.Line([]int32{int32(n)}) }

// Line writes numbers as one line.
func (w *Writer) Line(numbers []int32) {
	text := w.text
	for _, number := range numbers {
		const room = 10 // for a sign, eight digits and a space
		if number <= -1e8 || number >= 1e8 || cap(text)-len(text) < room {
			text = append(strconv.AppendInt(text, int64(number), 10), ' ')
			continue
		}
		if -1 <= number && number <= 9 {
			free, negative := text[len(text):len(text)+room], number>>31
			binary.LittleEndian.PutUint32(free, uint32(('0'+number|' '<<8)&^negative|('-'|'1'<<8|' '<<16)&negative))
			text = text[:len(text)+int(2-negative)]
			continue
		}
		// This has no branch that depends on the number, so none is guessed wrongly.
		free, negative := text[len(text):len(text)+room], number>>31
		digits := spread(uint32((number ^ negative) - negative))
		zeros, sign := bits.TrailingZeros64(digits|1<<56)/8, int(negative&1)
		free[0] = '-'
		binary.LittleEndian.PutUint64(free[sign:], (digits|0x3030303030303030)>>(8*zeros&63))
		free[sign+8-zeros] = ' '
		text = text[:len(text)+sign+9-zeros]
	}
	if len(numbers) > 0 {
		text = text[:len(text)-1]
	}
	text = append(text, '\n')
	w.text = text
}

// spread returns the eight digits of n, one in a byte, with the first in the
// lowest. It halves the lanes three times, and divides by multiplying.
func spread(n uint32) uint64 {
	fours := uint64(n/10_000) | uint64(n%10_000)<<32
	high := fours * 10_486 >> 20 & 0x0000007f0000007f
	twos := high | (fours-high*100)<<16
	high = twos * 103 >> 10 & 0x000f000f000f000f
	return high | (twos-high*10)<<8
}

// String returns the lines so far without copying them, which is safe because
// a Writer never changes a finished line.
func (w *Writer) String() string { return unsafe.String(unsafe.SliceData(w.text), len(w.text)) }
