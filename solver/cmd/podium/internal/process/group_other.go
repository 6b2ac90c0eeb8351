//go:build unix && !linux

package process

import (
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

// A group is a program and what it starts: a process group.
type group struct{ program *os.Process }

func prepare(string) error { return nil }

// killStrays does nothing: only Linux lets a process adopt its descendants.
func killStrays(string) {}

// startGroup starts cmd in a process group of its own.
func startGroup(cmd *exec.Cmd, limits Limits) (*group, error) {
	throughShell(cmd, limits, `exec "$@"`)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	err := cmd.Start()
	return &group{program: cmd.Process}, err
}

// measure knows nothing of a running program here. The shell's limit on CPU time
// stops it, and it is judged when it has ended.
func (*group) measure() usage { return usage{} }

// end kills what the ended program has left, and returns what the program used.
func (g *group) end(state *os.ProcessState) usage {
	_ = syscall.Kill(-g.program.Pid, syscall.SIGKILL) // there may be nobody left
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" {
		peak *= 1024 // only macOS counts in bytes
	}
	return usage{cpu: state.UserTime() + state.SystemTime(), memory: peak}
}
