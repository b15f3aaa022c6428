// A plugin that `./dev lint` loads into clang-tidy. Left alone, clang-tidy 16 runs every check over all of Qt's and
// the standard library's headers for each file, and then throws those findings away. That is most of its time.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

/// Limits the checks to declarations outside system headers. What those refer to is still fully known.
class ScopeLimiter : public clang::ASTConsumer {
public:
    void HandleTranslationUnit(clang::ASTContext& context) override {
        std::vector<clang::Decl*> ours;
        for (clang::Decl* declaration : context.getTranslationUnitDecl()->noload_decls()) {
            const clang::SourceLocation place = declaration->getLocation();
            if (place.isValid() && !context.getSourceManager().isInSystemHeader(place)) {
                ours.push_back(declaration);
            }
        }
        context.setTraversalScope(ours);
    }
};

class SkipLibraries : public clang::PluginASTAction {
protected:
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance&, llvm::StringRef) override {
        return std::make_unique<ScopeLimiter>();
    }
    bool ParseArgs(const clang::CompilerInstance&, const std::vector<std::string>&) override { return true; }
    ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<SkipLibraries> registration("skip-libraries", "Check only the project's code");

} // namespace
