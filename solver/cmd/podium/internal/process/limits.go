package process

import (
	"context"
	"fmt"
	"time"

	"github.com/podium/podium/solver/stress"
	"github.com/podium/podium/solver/words"
)

// Limits are the conditions of each run. A zero value means no limit.
type Limits struct {
	CPU    time.Duration // of the program and its children
	Wall   time.Duration // by the clock
	Stack  int64         // in bytes, as far as the system allows; on Windows the linker sets it
	Memory int64         // of any one process, in bytes
	Dir    string        // the working folder; ours if empty
}

// A usage is what a run has used.
type usage struct {
	cpu, wall time.Duration
	memory    int64
}

func (u usage) atLeast(v usage) usage {
	return usage{cpu: max(u.cpu, v.cpu), wall: max(u.wall, v.wall), memory: max(u.memory, v.memory)}
}

// plus adds another process of the same run.
func (u usage) plus(v usage) usage {
	sum := u.atLeast(v)
	sum.cpu = u.cpu + v.cpu
	return sum
}

// judge returns the fault of a run that has passed a limit.
func (l Limits) judge(u usage) (fault stress.Kind, why string) {
	switch {
	case l.Memory > 0 && u.memory > l.Memory:
		return stress.OutOfMemory, fmt.Sprintf("the program used more than %s MB of memory", words.Number(l.Memory>>20))
	case l.CPU > 0 && u.cpu > l.CPU:
		return stress.Timeout, fmt.Sprintf("the program used more than %g s of CPU time", l.CPU.Seconds())
	case l.Wall > 0 && u.wall > l.Wall:
		return stress.Timeout, fmt.Sprintf("the program was still running after %v, and had used %.2f s of CPU time", l.Wall, u.cpu.Seconds())
	}
	return "", ""
}

// watch measures a running group, and kills its program when that passes a limit
// or ctx ends.
func (l Limits) watch(ctx context.Context, g *group) usage {
	defer func() { _ = g.program.Kill() }() // it may have ended
	start := time.Now()
	ticker := time.NewTicker(20 * time.Millisecond)
	defer ticker.Stop()
	var seen usage
	for {
		select {
		case <-ctx.Done():
			seen.wall = time.Since(start)
			return seen
		case <-ticker.C:
		}
		seen = seen.atLeast(g.measure())
		seen.wall = time.Since(start)
		if fault, _ := l.judge(seen); fault != "" {
			return seen
		}
	}
}
