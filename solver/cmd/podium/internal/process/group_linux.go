package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A group is a program and what it starts: a session.
type group struct {
	program *os.Process
	session int
}

// prepare makes orphaned descendants our children, and checks that the system can
// run the file at path. A shell would report that as the program's own failure.
func prepare(path string) error {
	if err := unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0); err != nil {
		return os.NewSyscallError("prctl", err)
	}
	// A traced process stops before its first instruction.
	pid, err := syscall.ForkExec(path, []string{path}, &syscall.ProcAttr{Sys: &syscall.SysProcAttr{Ptrace: true}})
	switch {
	case err == nil:
		killAndReap(pid)
	case errors.Is(err, syscall.ENOEXEC), errors.Is(err, syscall.ENOENT):
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil // tracing may be forbidden
}

// startGroup starts cmd in a session of its own.
//
// Linux starts a process's peak memory at that of its parent, and ours can be far
// above a small program's. So a shell forks the program, tells us its id and ends.
// The program waits at a gate until then, and runs as our adopted child.
func startGroup(cmd *exec.Cmd, limits Limits) (*group, error) {
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, os.NewSyscallError("socketpair", err)
	}
	ours := os.NewFile(uintptr(pair[0]), "gate")
	theirs := os.NewFile(uintptr(pair[1]), "gate")
	defer ours.Close() // which opens the gate

	// Descriptor 3 is the gate. A background job gets /dev/null as its standard input,
	// so the real one is kept in descriptor 4 meanwhile.
	throughShell(cmd, limits, `exec 4<&0; { read -r _ <&3; exec "$@" <&4 3<&- 4<&-; } & echo $! >&3`)
	cmd.ExtraFiles = []*os.File{theirs}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := errors.Join(cmd.Run(), theirs.Close()); err != nil {
		return nil, err
	}
	var pid int
	if _, err := fmt.Fscanln(ours, &pid); err != nil {
		return nil, err
	}
	program, err := os.FindProcess(pid)
	return &group{program: program, session: cmd.Process.Pid}, err
}

// members lists the processes of the group.
func (g *group) members() []int {
	var members []int
	for _, pid := range processes() {
		if session, err := unix.Getsid(pid); err == nil && session == g.session {
			members = append(members, pid)
		}
	}
	return members
}

// measure returns what the group has used so far.
func (g *group) measure() usage {
	var sum usage
	for _, pid := range g.members() {
		sum = sum.plus(readStatus(pid).usage)
	}
	// The program may have left the session.
	return sum.atLeast(readStatus(g.program.Pid).usage)
}

// end kills what the ended program has left, and returns what they all used.
func (g *group) end(state *os.ProcessState) usage {
	sum := usageOf(state.SysUsage().(*syscall.Rusage))
	// The children of each process that is reaped become ours in turn.
	for again := true; again; {
		again = false
		for _, pid := range g.members() {
			used, reaped := killAndReap(pid)
			if reaped {
				sum = sum.plus(used)
				again = true
			}
		}
	}
	return sum
}

// killStrays ends those of our children that carry a mark, and then theirs. We
// may have others: a shell that runs us in its own place leaves us its jobs.
func killStrays(mark string) {
	for again := true; again; {
		again = false
		for _, pid := range processes() {
			if readStatus(pid).parent == os.Getpid() && isMarked(pid, mark) {
				_, reaped := killAndReap(pid)
				again = again || reaped
			}
		}
	}
}

// killAndReap ends a process, and waits for it if it is our child.
func killAndReap(pid int) (used usage, reaped bool) {
	if syscall.Kill(pid, syscall.SIGKILL) != nil {
		return usage{}, false
	}
	for {
		var status syscall.WaitStatus
		var rusage syscall.Rusage
		_, err := syscall.Wait4(pid, &status, 0, &rusage)
		if errors.Is(err, syscall.EINTR) || err == nil && status.Stopped() {
			continue
		}
		return usageOf(&rusage), err == nil
	}
}

func usageOf(r *syscall.Rusage) usage {
	return usage{
		cpu:    time.Duration(r.Utime.Nano() + r.Stime.Nano()),
		memory: int64(r.Maxrss) * 1024, //nolint:unconvert // it counts KiB, in 32 bits on some systems
	}
}
