package process

import (
	"errors"
	"os/exec"

	"golang.org/x/sys/windows"
)

// startGroup starts cmd and puts it into a job object, which its descendants
// inherit. Call kill after cmd.Wait.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	// These fail only for a program that has already ended.
	if process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(cmd.Process.Pid)); err == nil {
		_ = errors.Join(windows.AssignProcessToJobObject(job, process), windows.CloseHandle(process))
	}
	return func() { _ = errors.Join(windows.TerminateJobObject(job, 1), windows.CloseHandle(job)) }, nil
}
