/// A project with the synchronized folders App and Widget. The target Widget also takes these files of App.
func synchronizedProject(sharing names: [String]) -> String {
    let folder = #"isa = PBXFileSystemSynchronizedRootGroup; sourceTree = "<group>";"#
    let target = "isa = PBXNativeTarget; buildPhases = (); productType = com.apple.product-type"
    let exceptions = names.map { "\"\($0)\"," }.joined()
    return """
        // !$*UTF8*$!
        { rootObject = P; objects = {
        P = {isa = PBXProject; developmentRegion = en; knownRegions = (en, es,); mainGroup = G; targets = (A, W,); };
        G = {isa = PBXGroup; children = (FA, FW,); sourceTree = "<group>"; };
        FA = {\(folder) exceptions = (X,); path = App; };
        FW = {\(folder) path = Widget; };
        X = {isa = PBXFileSystemSynchronizedBuildFileExceptionSet; membershipExceptions = (\(exceptions)); target = W; };
        A = {\(target).application; name = App; fileSystemSynchronizedGroups = (FA,); };
        W = {\(target).app-extension; name = Widget; fileSystemSynchronizedGroups = (FW,); };
        }; }

        """
}
