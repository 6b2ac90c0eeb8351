package process

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// adoptOrphans makes orphaned descendants our children. Where that is refused,
// process groups still catch all but those that leave theirs.
func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// killOrphans ends our children, and then theirs as they become ours.
func killOrphans() {
	tried := map[int]bool{}
	for again := true; again; {
		again = false
		for _, pid := range children() {
			if !tried[pid] {
				tried[pid], again = true, true
				killAndReap(pid)
			}
		}
	}
}

func children() (pids []int) {
	paths, _ := filepath.Glob("/proc/[0-9]*/stat") // the pattern is well formed
	for _, path := range paths {
		// The file reads "pid (name) state parent …", and is empty once pid is gone.
		contents, _ := os.ReadFile(path)
		stat := string(contents)
		if fields := strings.Fields(stat[strings.LastIndex(stat, ")")+1:]); len(fields) > 1 && fields[1] == strconv.Itoa(os.Getpid()) {
			if pid, err := strconv.Atoi(filepath.Base(filepath.Dir(path))); err == nil {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}
