//go:build js && wasm

package browser

// Much of the time of a large paste would go to the garbage collector, to fresh
// memory and to waiting for go-app. This file moves all three out of its way.

import (
	"runtime"
	"runtime/debug"
	"time"

	"github.com/podium/podium/app/internal/job"
)

// reserveMemory leaves the heap with as much free memory as the largest contest input
// needs. It writes to each page, because the first write is the slow one.
func reserveMemory() {
	const size, pageSize = 12 << 20, 4 << 10
	memory := make([]byte, size)
	for i := 0; i < size; i += pageSize {
		memory[i] = 1
	}
	runtime.GC()
}

// hurry is called before a large text is read and solved in one go.
func (b *Browser) hurry() {
	// The heap may grow further than usual until the answer has been shown.
	const usualGrowth, generousGrowth = 100, 800 // per cent
	debug.SetGCPercent(generousGrowth)
	time.AfterFunc(3*job.PaintTime, func() {
		debug.SetGCPercent(usualGrowth)
		runtime.GC() // now, and not at the start of the next event
	})

	// go-app draws some milliseconds after it is asked to. If it hears of the change
	// now, that wait passes during the solve.
	b.redraw()
	runtime.Gosched()
}
