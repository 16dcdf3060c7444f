// Each removal is supplied or has its reason, and old targets and references get their replacements.
#include "Knowledge/Names.h"
#include "Knowledge/Releases.h"
#include "Legacy/Overlay.h"
#include "Legacy/Refusals.h"
#include "Legacy/Targets.h"
#include "Legacy/TextureReferences.h"
#include "Options/Quoting.h"

#include <gtest/gtest.h>

namespace nvplus {

TEST(Legacy, EveryRemovalIsSuppliedOrHasAReason) {
  size_t removals = 0;
  for (const string_view name : allNames()) {
    if (findName(name).value_or(NameHistory()).in(releases().back().version))
      continue;
    ++removals;
    EXPECT_TRUE(isSuppliedByLegacy(name) || !whyNotSupplied(name).empty()) << name;
  }
  EXPECT_GT(removals, 300U);
}

TEST(Legacy, ReferencesBecomeConstantsWhateverTheirNames) {
  const string ptx = R"(.address_size 64

.extern .global .texref tex;
.global .surfref x;
.func f() { ret; }
.entry k() {
 mov.u32 %r1, %tid.x; // [x,
 tex.1d.v4.s32.s32 {%r2, %r3, %r4, %r5}, [tex, {%r1}];
 { mov.u64 %rd1, x; txq.width.b32 %r2, [tex]; }
}
.section .debug_info { .b64 tex }
)";
  EXPECT_EQ(withObjectsForReferences(ptx, "f(__text_var(x,::x), 1); f(__text_var(unread,::unread), 1);"),
            R"(.address_size 64
.const .align 8 .u64 unread;

.extern .const .align 8 .u64 tex;
.const .align 8 .u64 x;
.func f() { ret; }
.entry k() {
	.reg .b64 %object_tex;
	ld.const.u64 %object_tex, [tex];
	.reg .b64 %object_x;
	ld.const.u64 %object_x, [x];
 mov.u32 %r1, %tid.x; // [x,
 tex.1d.v4.s32.s32 {%r2, %r3, %r4, %r5}, [%object_tex, {%r1}];
 { mov.u64 %rd1, %object_x; txq.width.b32 %r2, [%object_tex]; }
}
.section .debug_info { .b64 tex }
)");
}

TEST(Legacy, OnlyTheOldNamesAskForReferences) {
  EXPECT_TRUE(errorAsksForTextureReferences("surface is not a template"));
  EXPECT_TRUE(errorAsksForTextureReferences("'textureReference' does not name a type"));
  EXPECT_FALSE(errorAsksForTextureReferences("identifier \"texture\" is undefined"));
  EXPECT_FALSE(errorAsksForTextureReferences("my_texture is not a template"));
}

static string targetsAfterLegacy(string_view command, unsigned gpu) {
  const Toolkit toolkit{.architectures = releases().back().architectures};
  const Invocation invocation(splitCommand(command));
  const optional<TargetChange> change = replaceRemovedTargets(invocation, toolkit, {{"GPU", gpu}});
  if (!change)
    return "unchanged";
  return join(invocation.edited(change->replacements, change->added).commandLine()) +
         (change->losesWarpsInStep ? " in step" : "");
}

TEST(Legacy, RemovedTargetsGiveWayToTheLocalGpu) {
  EXPECT_EQ(targetsAfterLegacy("-arch=sm_35", 120), "-gencode arch=compute_75,code=[sm_120,compute_75] in step");
  EXPECT_EQ(targetsAfterLegacy("-arch=sm_70", 0), "-gencode arch=compute_75,code=[sm_75,compute_75]");
  EXPECT_EQ(targetsAfterLegacy("-arch=compute_60 -code=sm_86", 86),
            "-gencode arch=compute_75,code=[sm_86,compute_75] in step");
  EXPECT_EQ(targetsAfterLegacy("-gencode arch=compute_52,code=sm_52 -gencode arch=compute_80,code=sm_80", 86),
            "-gencode arch=compute_75,code=compute_75 -gencode arch=compute_80,code=sm_80");
  EXPECT_EQ(targetsAfterLegacy("-dlto -arch=sm_70", 86), "-arch=sm_75 -dlto");
  EXPECT_EQ(targetsAfterLegacy("-arch=sm_80", 86), "unchanged");
  EXPECT_EQ(targetsAfterLegacy("-arch=native", 86), "unchanged");
}

} // namespace nvplus
