//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"
	"time"
)

// A job is a whole process on one input, with its measurements so far.
type job struct {
	input  string
	args   []string
	times  []float64 // ms
	peakMB float64
}

func (j *job) run() error {
	stdin, err := os.Open(j.input)
	if err != nil {
		return err
	}
	defer stdin.Close()
	cmd := exec.Command(j.args[0], j.args[1:]...)
	cmd.Stdin = stdin
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return err
	}
	j.times = append(j.times, time.Since(start).Seconds()*1e3)

	peak := float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" { // which alone counts bytes
		peak *= 1024
	}
	j.peakMB = max(j.peakMB, peak/1e6)
	return nil
}

// benchCommand must run while this process is small, because Linux counts a
// parent's memory into its child's peak.
func benchCommand(dir string) error {
	for _, id := range []string{"soccer", "awards"} {
		baseline := filepath.Join(dir, id)
		if err := shell(`${CXX:-g++} -O2 -o "$0" "web/bench/baseline/$1.cpp"
			bin/podium gen "$1" --shape largest --size 100000 --seed 1 > "$0.in"
			bin/podium gen "$1" --shape largest --size 1000000 --seed 1 > "$0.10"
			"$0" < "$0.in" | bin/podium check "$1" "$0.in" -`, baseline, id); err != nil {
			return err
		}

		// The jobs take turns, so that a change in the machine's mood hits all alike.
		podium := []string{"bin/podium", "solve", id}
		ours, theirs, tenfold := &job{input: baseline + ".in", args: podium}, &job{input: baseline + ".in", args: []string{baseline}},
			&job{input: baseline + ".10", args: podium}
		for range 11 {
			for _, j := range append(slices.Repeat([]*job{ours, theirs}, 15), tenfold) {
				if err := j.run(); err != nil {
					return err
				}
			}
		}
		info, err := os.Stat(tenfold.input)
		if err != nil {
			return err
		}
		row("`solve "+id+"`, n = 100,000", "ms", median(ours.times), median(theirs.times), "C++", 1.5)
		row("… ten times that", "ms", median(tenfold.times), median(ours.times), "the row above", 15)
		row("… its peak memory", "MB", tenfold.peakMB, float64(info.Size())/1e5+20, "10 × input + 20 MB", 1)
	}
	return nil
}
