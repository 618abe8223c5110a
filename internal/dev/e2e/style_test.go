package e2e

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"testing"
)

// No linter has this rule. A change that stands before a condition is easily read past.
func TestNoIfOrSwitchHidesAChangeInItsHeader(t *testing.T) {
	files := token.NewFileSet()
	err := filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules" || entry.Name() == ".git":
			return filepath.SkipDir
		case filepath.Ext(path) != ".go":
			return nil
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if header := headerOf(node); header != nil && !isDeclaration(header) {
				t.Errorf("%v: put this statement on a line of its own", files.Position(header.Pos()))
			}
		}
		return nil
	})
	if err != nil || files.Base() == 1 {
		t.Errorf("the source was not read: %v", err)
	}
}

func headerOf(node ast.Node) ast.Stmt {
	switch statement := node.(type) {
	case *ast.IfStmt:
		return statement.Init
	case *ast.SwitchStmt:
		return statement.Init
	default:
		return nil
	}
}

func isDeclaration(statement ast.Stmt) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	return ok && assignment.Tok == token.DEFINE
}
