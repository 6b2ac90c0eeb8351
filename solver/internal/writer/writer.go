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

// short spells the numbers from -1 to 9, in four bytes each.
const short = "-1  0   1   2   3   4   5   6   7   8   9   "

// Line writes numbers as one line.
//
// It writes several bytes at once, and then keeps as many as the number needs.
// A loop over the digits is slower, because the processor cannot guess its end.
func (w *Writer) Line(numbers []int32) {
	const (
		room  = 9                  // for eight digits and a space
		zeros = 0x3030303030303030 // '0' in every byte
	)
	text := w.text
	for _, number := range numbers {
		end := len(text)
		switch {
		case number < -1 || number >= 1e8 || cap(text)-end < room:
			text = strconv.AppendInt(text, int64(number), 10)
			text = append(text, ' ')
		case number <= 9:
			entry := 4 * int(number+1)
			spelling := binary.LittleEndian.Uint32([]byte(short[entry : entry+4]))
			binary.LittleEndian.PutUint32(text[end:end+4], spelling)
			length := 2
			if number < 0 {
				length = 3
			}
			text = text[:end+length]
		default:
			digits := eightDigits(uint32(number))
			leadingZeros := bits.TrailingZeros64(digits) / 8
			length := 8 - leadingZeros
			free := text[end : end+room]
			binary.LittleEndian.PutUint64(free, (digits+zeros)>>(8*leadingZeros))
			free[length] = ' '
			text = text[:end+length+1]
		}
	}
	if len(numbers) > 0 {
		text = text[:len(text)-1] // the last space
	}
	text = append(text, '\n')
	w.text = text
}

// eightDigits returns the digits of n, one in each byte, with the first in the
// lowest. It cuts n into two fours of digits, those into four pairs, and those into
// single digits. The parts lie side by side, so one multiplication divides them all.
func eightDigits(n uint32) uint64 {
	fours := uint64(n/10_000) | uint64(n%10_000)<<32

	// Below 10,000, x/100 is x*10,486 >> 20.
	hundreds := (fours * 10_486 >> 20) & 0x0000007f_0000007f
	pairs := hundreds | (fours-hundreds*100)<<16

	// Below 100, x/10 is x*103 >> 10.
	tens := (pairs * 103 >> 10) & 0x000f_000f_000f_000f
	return tens | (pairs-tens*10)<<8
}

// String returns the lines so far without copying them, which is safe because
// a Writer never changes a finished line.
func (w *Writer) String() string { return unsafe.String(unsafe.SliceData(w.text), len(w.text)) }
