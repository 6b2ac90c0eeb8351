package process

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"
)

// processes lists the ids of all processes.
func processes() []int {
	entries, _ := os.ReadDir("/proc") // without it, only the program itself is ended
	var pids []int
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

// readProc returns one of a process's files, which is empty once it has gone.
func readProc(pid int, name string) string {
	contents, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, name))
	return string(contents)
}

// A status describes a running process. Its CPU time includes that of the
// children that it has waited for.
type status struct {
	usage
	parent int
}

func readStatus(pid int) status {
	// The fields are numbered as in proc_pid_stat(5). The second, a name in
	// brackets, may hold any character.
	const (
		afterName = 3
		parent    = 4
		utime     = 14
		stime     = 15
		cutime    = 16
		cstime    = 17
		rss       = 24
	)
	const tick = 10 * time.Millisecond
	text := readProc(pid, "stat")
	fields := strings.Fields(text[strings.LastIndex(text, ")")+1:])
	if len(fields) <= rss-afterName {
		return status{}
	}
	field := func(number int) int64 {
		value, _ := strconv.ParseInt(fields[number-afterName], 10, 64)
		return value
	}
	ticks := field(utime) + field(stime) + field(cutime) + field(cstime)
	return status{
		usage:  usage{cpu: time.Duration(ticks) * tick, memory: field(rss) * int64(os.Getpagesize())},
		parent: int(field(parent)),
	}
}

// isMarked reports whether a process was started with mark in its environment.
func isMarked(pid int, mark string) bool {
	return slices.Contains(strings.Split(readProc(pid, "environ"), "\x00"), mark)
}
