#include "Doctor/Fatbin.h"

#include "Knowledge/Releases.h"

#include <llvm/BinaryFormat/ELF.h>

#include <cstring>
#include <lz4.h>
#include <zstd.h>

namespace nvplus {

using namespace llvm::ELF;

namespace {
// NVIDIA does not document these two. They are as the toolkits in releases.tsv write them.
struct FatbinHeader {
  uint32_t magic;
  uint16_t version, headerSize;
  uint64_t size;
};
struct ImageHeader {
  enum Kind : uint16_t { Ptx = 1, Elf = 2, Lto = 8, Bundle = 0x100 };
  enum Flag : uint64_t { Lz4 = 0x2000, Zstd = 0x8000, Specific = 0x100000, Family = 0x200000 };

  uint16_t kind, version;
  uint32_t headerSize;
  uint64_t size;
  uint32_t compressedSize, unknown2;
  uint16_t minorVersion, majorVersion;
  uint32_t architecture, unknown3, unknown4;
  uint64_t flags, unknown5, plainSize;
};
} // namespace

template <class Record> static optional<Record> recordAt(string_view bytes, uint64_t offset) {
  Record record;
  if (offset > bytes.size() || bytes.size() - offset < sizeof record)
    return {};
  std::memcpy(&record, bytes.data() + offset, sizeof record);
  return record;
}

static string_view sliceOf(string_view bytes, uint64_t offset, uint64_t size) {
  return offset > bytes.size() ? "" : bytes.substr(offset, size);
}

/// A linked file may still hold the code that went into the device link, and the driver never loads that.
static string_view loadableBytes(string_view bytes) {
  const auto file = recordAt<Elf64_Ehdr>(bytes, 0);
  if (!bytes.starts_with(ElfMagic) || !file || file->e_type == ET_REL || !file->e_shnum)
    return bytes;
  const auto section = [&](size_t index) {
    return recordAt<Elf64_Shdr>(bytes, file->e_shoff + index * sizeof(Elf64_Shdr)).value_or(Elf64_Shdr());
  };
  constexpr string_view name(".nv_fatbin", sizeof ".nv_fatbin");
  for (size_t index = 0; index < file->e_shnum; ++index)
    if (sliceOf(bytes, section(file->e_shstrndx).sh_offset + section(index).sh_name, name.size()) == name)
      return sliceOf(bytes, section(index).sh_offset, section(index).sh_size);
  return "";
}

/// Empty if it is too large to unpack, or packed in a way that is not known.
static string unpacked(const ImageHeader &header, string_view payload) {
  constexpr size_t largestImage = size_t{16} << 20;
  if (!(header.flags & (ImageHeader::Lz4 | ImageHeader::Zstd)))
    return payload.size() > largestImage ? "" : string(payload);
  if (header.plainSize > largestImage)
    return "";
  payload = payload.substr(0, std::min<size_t>(header.compressedSize, largestImage));
  string plain(header.plainSize, '\0');
  const bool isWhole = header.flags & ImageHeader::Zstd
                           ? !ZSTD_isError(ZSTD_decompress(plain.data(), plain.size(), payload.data(), payload.size()))
                           : LZ4_decompress_safe(payload.data(), plain.data(), static_cast<int>(payload.size()),
                                                 static_cast<int>(plain.size())) > 0;
  return isWhole ? plain : "";
}

static optional<Version> toolkitOfMachineCode(string_view cubin) {
  if (const optional<Version> stated = Version::parse(after(cubin, "tools, release ")))
    return stated;
  const auto file = recordAt<Elf64_Ehdr>(cubin, 0);
  constexpr unsigned oldest = 50;
  return file && file->e_version >= oldest ? Version{file->e_version / 10, file->e_version % 10} : optional<Version>();
}

static optional<DeviceImage> imageOf(const ImageHeader &header) {
  char suffix = '\0';
  if (header.flags & ImageHeader::Specific)
    suffix = 'a';
  else if (header.flags & ImageHeader::Family)
    suffix = 'f';
  const Architecture architecture{header.architecture, suffix};
  if (header.kind == ImageHeader::Ptx)
    return DeviceImage{DeviceImage::Ptx, architecture, {header.majorVersion, header.minorVersion}};
  if (header.kind == ImageHeader::Lto)
    return DeviceImage{DeviceImage::LinkTimeCode, architecture};
  if (header.kind == ImageHeader::Elf)
    return DeviceImage{DeviceImage::MachineCode, architecture};
  return {};
}

/// `-concat` packs several images as one. Its header goes on with their number, and then their own headers, which do
/// not state their lengths. Nothing unless all are found.
static optional<vector<DeviceImage>> imagesOfBundle(string_view wholeHeader) {
  constexpr size_t alignment = 8;
  constexpr uint16_t versionOfHeaders = 0x101;
  vector<DeviceImage> images;
  size_t at = sizeof(ImageHeader) + alignment;
  while (const auto header = recordAt<ImageHeader>(wholeHeader, at)) {
    const optional<DeviceImage> image = header->version == versionOfHeaders ? imageOf(*header) : std::nullopt;
    if (image)
      images.push_back(*image);
    at += image ? sizeof *header : alignment;
  }
  return recordAt<uint32_t>(wholeHeader, sizeof(ImageHeader)) == images.size() ? optional(images) : std::nullopt;
}

static optional<vector<DeviceImage>> imagesOfEntry(const ImageHeader &header, string_view entry) {
  if (header.kind == ImageHeader::Bundle)
    return imagesOfBundle(sliceOf(entry, 0, header.headerSize));
  const optional<DeviceImage> image = imageOf(header);
  return image ? vector{*image} : vector<DeviceImage>();
}

static optional<DeviceModule> readModule(string_view entries) {
  DeviceModule module;
  bool isExamined = false;
  while (const auto header = recordAt<ImageHeader>(entries, 0)) {
    if (header->headerSize < sizeof *header || header->size > entries.size())
      break;
    const string_view payload = sliceOf(entries, header->headerSize, header->size);
    const optional<vector<DeviceImage>> images = imagesOfEntry(*header, entries);
    entries = sliceOf(entries, header->headerSize + header->size, npos);
    // A part of its images would give a wrong verdict.
    if (!images)
      return {};
    for (DeviceImage image : *images) {
      image.needsNewUnpacker = header->flags & ImageHeader::Zstd;
      image.isInBundle = header->kind == ImageHeader::Bundle;
      addOnce(module.images, image);
    }
    if (isExamined || images->empty() || images->front().kind == DeviceImage::LinkTimeCode)
      continue;
    isExamined = true;
    const DeviceImage &first = images->front();
    const string code = unpacked(*header, payload);
    if (!code.empty() && !contains(code, first.kind == DeviceImage::Ptx ? ".entry" : ".text."))
      return {};
    module.toolkit = first.kind == DeviceImage::Ptx ? releaseOfPtx(first.ptx) : toolkitOfMachineCode(code);
  }
  std::sort(module.images.begin(), module.images.end());
  return module.images.empty() ? optional<DeviceModule>() : module;
}

DeviceModules readDeviceModules(string_view bytes) {
  constexpr string_view start("\x50\xED\x55\xBA\x01\x00\x10\x00", 8);
  DeviceModules modules;
  bytes = loadableBytes(bytes);
  for (size_t at = bytes.find(start); at != npos; at = bytes.find(start, at + 1)) {
    const auto header = recordAt<FatbinHeader>(bytes, at);
    if (!header || header->size > bytes.size() - at - sizeof *header)
      continue;
    if (const optional<DeviceModule> module = readModule(bytes.substr(at + sizeof *header, header->size)))
      ++modules[*module];
    at += header->size;
  }
  return modules;
}

optional<DeviceModule> moduleOfCubin(string_view bytes) {
  const auto file = recordAt<Elf64_Ehdr>(bytes, 0);
  if (!file || file->e_machine != EM_CUDA)
    return {};
  // Version 8 of the format moved the architecture up by a byte, and leaves its suffix to a note.
  const bool isNewFormat = file->e_ident[EI_ABIVERSION] >= 8;
  const bool isSpecific = !isNewFormat && (file->e_flags & 0x800U);
  const Architecture flagged{(file->e_flags >> (isNewFormat ? 8U : 0U)) & 0xFFU, isSpecific ? 'a' : '\0'};
  const Architecture architecture = Architecture::parse(before(after(bytes, "-arch sm_"), " ")).value_or(flagged);
  return DeviceModule{{{DeviceImage::MachineCode, architecture}}, toolkitOfMachineCode(bytes)};
}

bool isWholeElfFile(string_view bytes) {
  const auto file = recordAt<Elf64_Ehdr>(bytes, 0);
  if (file && file->e_ident[EI_CLASS] != ELFCLASS64)
    return true;
  return file && file->e_shoff <= bytes.size() && file->e_shnum * sizeof(Elf64_Shdr) <= bytes.size() - file->e_shoff;
}

} // namespace nvplus
