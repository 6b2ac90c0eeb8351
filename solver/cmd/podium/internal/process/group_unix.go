//go:build unix

package process

import (
	"errors"
	"os/exec"
	"syscall"
)

// startGroup starts cmd in a process group of its own. Call kill after cmd.Wait.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() { killAndReap(-cmd.Process.Pid) }, nil
}

// killAndReap ends a process, or a group if pid is negative, and waits for those
// of them that are our children.
func killAndReap(pid int) {
	if syscall.Kill(pid, syscall.SIGKILL) != nil {
		return // there is nobody left
	}
	for {
		if _, err := syscall.Wait4(pid, nil, 0, nil); err != nil && !errors.Is(err, syscall.EINTR) {
			return
		}
	}
}
