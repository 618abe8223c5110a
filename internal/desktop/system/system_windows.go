package system

import (
	"runtime"
	"unsafe"

	"golang.org/x/sys/windows"
)

// ReadPreferences reads "Show animations in Windows".
func ReadPreferences() Preferences {
	const getClientAreaAnimation = 0x1042
	animate := int32(1) // stays so if the call fails
	_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("SystemParametersInfoW").
		Call(getClientAreaAnimation, 0, uintptr(unsafe.Pointer(&animate)), 0)
	return Preferences{ReduceMotion: animate == 0}
}

// HasDisplay reports whether there can be a window.
func HasDisplay() bool { return true }

// Alert shows an error in a message box, and waits until it is closed.
func Alert(title, message string) error {
	_, err := showBox(title, message, windows.MB_OK|windows.MB_ICONERROR)
	return err
}

// Inform is Alert for what is no error.
func Inform(title, message string) error {
	_, err := showBox(title, message, windows.MB_OK|windows.MB_ICONINFORMATION)
	return err
}

// Confirm asks a question in a message box. If there can be none, the answer is no. Windows labels the answers itself.
func Confirm(title, question, _, _ string) bool {
	const yes = 6 // IDYES
	answer, err := showBox(title, question, windows.MB_YESNO|windows.MB_ICONQUESTION)
	return err == nil && answer == yes
}

func showBox(title, message string, kind uint32) (answer int32, err error) {
	text, err := windows.UTF16PtrFromString(message)
	if err != nil {
		return 0, err
	}
	return windows.MessageBox(0, text, windows.StringToUTF16Ptr(title), kind)
}

// Open hands a folder's path, or a web address, to the program for it, and reports if there is none.
func Open(target string) error {
	file, err := windows.UTF16PtrFromString(target)
	if err != nil {
		return err
	}
	// The shell may use COM, which is set up for each thread.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if windows.CoInitializeEx(0, windows.COINIT_APARTMENTTHREADED|windows.COINIT_DISABLE_OLE1DDE) == nil {
		defer windows.CoUninitialize()
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}
