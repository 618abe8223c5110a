package controller

// ReadClasses lists the lobby's classes in the background, and then calls done.
func (h *Host) ReadClasses(done func([]HostedClass, error)) {
	h.call(func(hosting Hosting) func() {
		classes, err := hosting.Classes()
		return func() { done(classes, err) }
	})
}

// Teach opens a class in a browser as its teacher, or else calls failed.
func (h *Host) Teach(id string, failed func(error)) {
	h.call(func(hosting Hosting) func() {
		page, err := hosting.TeacherPage(id)
		if err != nil {
			return func() { failed(err) }
		}
		return func() { h.browse(page) }
	})
}

// Delete deletes a class or a game for good, and then calls done with what Hosting.Delete gave.
func (h *Host) Delete(code string, done func(kept string, err error)) {
	h.call(func(hosting Hosting) func() {
		kept, err := hosting.Delete(code)
		return func() { done(kept, err) }
	})
}
