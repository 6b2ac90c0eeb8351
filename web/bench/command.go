//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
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
	// Every program is timed as a copy, which is how it is installed. A file that is
	// fresh from Go's linker starts a little later.
	if err := shell(`cp bin/podium "$0/podium"
		echo 'package main; func main() {}' > "$0/idle.go"
		CGO_ENABLED=0 go build -ldflags='-s -w' -o "$0/linked" "$0/idle.go"
		cp "$0/linked" "$0/idle"`, dir); err != nil {
		return err
	}
	for _, c := range []struct {
		id, what string
		size     int
	}{
		{"soccer", "n = 100,000", 100_000},
		{"awards", "n = 100,000", 100_000},
		{"two-of-three", "500 cases of 200", 200},
	} {
		if err := benchSolve(dir, c.id, c.what, c.size); err != nil {
			return err
		}
	}
	return nil
}

// benchSolve holds "podium solve" against a baseline, on a size and on ten times that.
func benchSolve(dir, id, what string, size int) error {
	// Go links statically. A baseline that had to load libstdc++ would start late.
	link := "-static"
	if runtime.GOOS == "darwin" { // which has no static programs
		link = ""
	}
	baseline := filepath.Join(dir, id)
	if err := shell(`${CXX:-g++} -O2 $3 -o "$0.linked" "web/bench/baseline/$1.cpp"
		cp "$0.linked" "$0"
		bin/podium gen "$1" --shape largest --size "$2" --seed 1 > "$0.in"
		bin/podium gen "$1" --shape largest --size "$2"0 --seed 1 > "$0.10"
		"$0" < "$0.in" | bin/podium check "$1" "$0.in" -`, baseline, id, strconv.Itoa(size), link); err != nil {
		return err
	}

	podium := []string{filepath.Join(dir, "podium"), "solve", id}
	ours := &job{input: baseline + ".in", args: podium}
	theirs := &job{input: baseline + ".in", args: []string{baseline}}
	idle := &job{input: baseline + ".in", args: []string{filepath.Join(dir, "idle")}}
	oursTenfold := &job{input: baseline + ".10", args: podium}
	theirsTenfold := &job{input: baseline + ".10", args: []string{baseline}}

	// The jobs take turns, so that other work on the machine slows all alike.
	round := slices.Repeat([]*job{ours, theirs, idle}, 5)
	round = append(round, oursTenfold, theirsTenfold)
	for _, j := range slices.Repeat(round, 21) {
		if err := j.run(); err != nil {
			return err
		}
	}
	info, err := os.Stat(oursTenfold.input)
	if err != nil {
		return err
	}
	row("`solve "+id+"`, "+what, "ms", median(ours.times), median(theirs.times), "C++", 1.5)
	row("… of which starting any Go program", "ms", median(idle.times), median(theirs.times), "the same", noTarget)
	row("… ten times the input", "ms", median(oursTenfold.times), median(theirsTenfold.times), "C++", 1.5)
	row("… its growth", "ms", median(oursTenfold.times), median(ours.times), "on a tenth of the input", 15)
	row("… its peak memory", "MB", oursTenfold.peakMB, float64(info.Size())/1e5+20, "10 × input + 20 MB", 1)
	return nil
}
