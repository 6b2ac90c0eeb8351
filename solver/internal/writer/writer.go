// Package writer prints numbers in the judges' format: single spaces, and a
// line feed after every line.
package writer

import (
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
		text = append(strconv.AppendInt(text, int64(number), 10), ' ')
	}
	if len(numbers) > 0 {
		text = text[:len(text)-1]
	}
	text = append(text, '\n')
	w.text = text
}

// String returns the lines so far without copying them, which is safe because
// a Writer never changes a finished line.
func (w *Writer) String() string { return unsafe.String(unsafe.SliceData(w.text), len(w.text)) }
