//go:build !windows

package system

import (
	"os/exec"
	"runtime"
	"time"
)

// Open hands a folder's path, or a web address, to the program for it, and reports if there is none.
func Open(target string) error {
	opener := exec.Command("xdg-open", target)
	if runtime.GOOS == "darwin" {
		opener = exec.Command("open", target)
	}
	if err := opener.Start(); err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- opener.Wait() }()
	select {
	case err := <-ended:
		return err
	case <-time.After(10 * time.Second): // on some desktops xdg-open lasts as long as the program that it found
		return nil
	}
}
