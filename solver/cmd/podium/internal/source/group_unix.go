//go:build unix

package source

import (
	"os/exec"
	"syscall"
)

// endAsGroup makes a compiler that is stopped take its own children with it.
func endAsGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
