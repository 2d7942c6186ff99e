#include "common/output/outputs.hpp"

#include "common/input/paths.hpp"
#include "common/output/console.hpp"

#include <algorithm>
#include <array>
#include <fstream>

namespace matecore::app {
namespace {

// A device or a pipe is written directly, and so is /dev/stdout, which the shell has opened already.
bool would_replace(const std::string& path) {
    return is_regular_file(path) && !is_open_stream(path);
}

bool is_named_like_an_input(const std::string& path, const std::vector<std::string>& inputs) {
    constexpr std::array formats{".pgn", ".fen", ".epd", ".csv", ".tsv", ".json", ".jsonl"};
    const std::string extension = extension_of(path);
    const auto ends_alike = [&](const std::string& input) { return extension_of(input) == extension; };
    return is_compressed_extension(extension) ||
           std::find(formats.begin(), formats.end(), extension) != formats.end() ||
           (!extension.empty() && std::any_of(inputs.begin(), inputs.end(), ends_alike));
}

void refuse_input_as_output(const std::vector<std::string>& inputs, const std::string& output) {
    const FileId written = file_id(output, Descriptor::output);
    if (written.is_stream) return;
    for (const std::string& input : inputs) {
        if (file_id(input, Descriptor::input) == written)
            fail(input_name(input), "the input is also the output");
    }
}

}  // namespace

void Output::write(std::string_view bytes) {
    written_ = written_ || !bytes.empty();
    if (!file_) print(bytes);
    // The file may be standard output under another name.
    flush();
    if (file_) check(file_->write(bytes));
}

void Output::check(std::error_code error) const {
    if (error == std::errc::broken_pipe) throw Exit{closed_pipe_status};
    if (error) fail(path, "cannot write: " + error.message());
}

Output& Outputs::add(const Option& option, Replaces replaces) {
    Output& output = outputs_.emplace_back();
    output.option_ = option.names.substr(option.names.find(',') + 1);
    output.replaces_ = std::move(replaces);
    command_.text(option, output.path);
    return output;
}

void Outputs::add_force() {
    command_.flag("--force", force_, "Let an output replace any file but an input");
}

void Outputs::refuse_shared_file(const Output& output) const {
    const FileId id = file_id(output.path, Descriptor::output);
    for (const Output& other : outputs_) {
        if (other && &other != &output && file_id(other.path, Descriptor::output) == id)
            fail(output.path, output.option_ + " and " + other.option_ + " would both write this file");
    }
    if (would_replace(output.path) &&
        (id == file_id("-", Descriptor::output) || id == file_id("-", Descriptor::error))) {
        fail(output.path,
             output.option_ + " would write the file that the program's output is redirected to");
    }
}

void Outputs::refuse_existing_file(const Output& output) const {
    if (force_ || output.replaces_.any_file || !would_replace(output.path)) return;
    std::ifstream file(native_path(output.path), std::ios::binary);
    if (file && output.replaces_.is_earlier_output && output.replaces_.is_earlier_output(file)) return;
    fail(output.path, output.option_ + " would replace this file; name another, or add --force");
}

void Outputs::open(const std::vector<std::string>& inputs) {
    // `mate1 a.fen >> a.fen` would read its own answers for ever.
    refuse_input_as_output(inputs, "-");
    std::vector<Output*> given;
    for (Output& output : outputs_) {
        if (output) given.push_back(&output);
    }
    if (given.empty()) command_.note_unused({"--force"}, "no file is written");
    // What --force cannot lift is refused first, so that it is never suggested in vain.
    for (const Output* const output : given) {
        refuse_input_as_output(inputs, output->path);
        refuse_shared_file(*output);
        if (output->replaces_.may_be_named_like_an_input || is_open_stream(output->path)) continue;
        if (is_named_like_an_input(output->path, inputs) ||
            is_named_like_an_input(follow_links(output->path), inputs)) {
            fail(output->path,
                 output->option_ +
                     " takes the name of the file to write, but this one is named like an input");
        }
    }
    for (const Output* const output : given) refuse_existing_file(*output);
    for (Output* const output : given) {
        if (output->path == "-") continue;
        output->existed_ = would_replace(output->path);
        Result<OutputFile, std::error_code> file = OutputFile::create(output->path);
        if (!file) output->check(file.error());
        output->file_ = std::move(*file);
    }
}

bool Outputs::takes_standard_output() const {
    return std::any_of(outputs_.begin(), outputs_.end(),
                       [](const Output& output) { return output.path == "-"; });
}

void Outputs::commit() {
    for (Output& output : outputs_) {
        if (!output) continue;
        if (!output.written_) {
            report(Severity::note, output.path + " was not written, since nothing was found for it");
        } else if (incomplete_ && would_replace(output.path)) {
            report(Severity::note, output.path + " was not replaced, since an input could not be read");
        } else if (output.file_) {
            // A file may have appeared meanwhile. Where names ignore case, it may even be another output.
            if (!output.existed_ && would_replace(output.path)) {
                refuse_shared_file(output);
                refuse_existing_file(output);
            }
            output.check(output.file_->commit());
        }
    }
}

}  // namespace matecore::app
