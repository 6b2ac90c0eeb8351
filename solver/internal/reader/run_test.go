package reader

import (
	"math"
	"strings"
	"testing"
)

// FuzzScanRun holds both common paths to the careful one.
func FuzzScanRun(f *testing.F) {
	for digits := range 12 {
		for _, after := range []string{" ", "\r\n", "/", ":", "\xb5", "\xff", "\x00"} {
			f.Add("7 " + "98765432109"[:digits] + after + "1000000000  01")
		}
	}
	f.Add("7 18446744073709551617 7") // 2⁶⁴ + 1
	f.Fuzz(func(t *testing.T, text string) {
		text += strings.Repeat(" ", 16)
		numbers := make([]int32, len(text))
		limits := Range{0, math.MaxInt32}

		count, pos := scanShortRun(text, 0, numbers, limits)
		checkRun(t, text, numbers[:count], pos)
		if _, end := token(text, pos); isShortNumber(text, pos) && skipSpace(text, pos) == pos+1 {
			t.Fatalf("the short run stopped at %d, before %q", pos, text[pos:end])
		}

		count, pos = scanRun(text, 0, numbers, 0, len(numbers), limits)
		checkRun(t, text, numbers[:count], pos)
		if _, end := token(text, pos); isShortNumber(text, pos) {
			t.Fatalf("the run stopped at %d, before %q", pos, text[pos:end])
		}
	})
}

// checkRun checks that numbers are the first of text, and that they end at pos.
func checkRun(t *testing.T, text string, numbers []int32, pos int) {
	t.Helper()
	start, end := 0, 0
	for _, got := range numbers {
		start, end = token(text, end)
		if want, ok := parseInt(text[start:end]); !ok || int(got) != want {
			t.Fatalf("%q was read as %d", text[start:end], got)
		}
	}
	if pos != end {
		t.Fatalf("the numbers of %q end at %d, not at %d", text, end, pos)
	}
}

// isShortNumber reports whether the token after pos is from one to nine digits.
func isShortNumber(text string, pos int) bool {
	start, end := token(text, pos)
	_, ok := parseInt(text[start:end])
	return ok && text[start] != '-' && end-start < 10
}

func TestNumbersCostNoAllocations(t *testing.T) {
	allocations := func(n int) float64 {
		text := strings.Repeat("12345 ", n)
		return testing.AllocsPerRun(5, func() {
			(&Reader{text: text, source: text}).Line(n, Free("number %s of %s", "%s number", "%s numbers"))
		})
	}
	if few, many := allocations(100), allocations(10_000); many > few {
		t.Errorf("%v allocations for few numbers, %v for many", few, many)
	}
}

func TestARowThatEndsInsideALineIsNoticed(t *testing.T) {
	for gap, want := range map[string]bool{"\n": false, "\r\n": false, " \n": false, " ": true, "\t": true} {
		for before := range 12 {
			text := strings.Repeat("10 20\n", before) + "10 20" + gap + strings.Repeat("10 20\n", 12-before)
			r := &Reader{text: text, source: text}
			numbers := r.Lines(13, 2, Free("number %s of %s", "%s number", "%s numbers"))
			if len(numbers) != 26 || r.ragged != want {
				t.Errorf("%q: %d numbers, ragged is %v", text, len(numbers), r.ragged)
			}
		}
	}
}
