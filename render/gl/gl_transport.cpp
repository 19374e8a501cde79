#include "render/gl/gl_transport.h"

#include "render/gl/parameters.h"

namespace matchlight {

GlTransport::Matrix::Matrix(const GlContext& context, const BlockMatrix& matrix)
    : blockCount(matrix.blockCount()), firstColumn(context, matrix.firstColumn), columns(context, matrix.columns),
      levels(context, matrix.levels), outlooks(context, matrix.outlooks),
      rows(context, matrix.rowCount() * sizeof(vec4)) {}

GlTransport::GlTransport(const GlContext& context, const Transfer& transfer)
    : patchCount_(transfer.patches.size()), zoneCount_(transfer.folded.zoneCount()), bounce_(context, transfer.bounce),
      finalGather_(context, transfer.finalGather), patches_(context, transfer.patches, transfer.points),
      patchRanges_(context, transfer.hierarchy.patchRanges()), firstCell_(context, transfer.folded.firstCell),
      zoneOfCell_(context, transfer.folded.zoneOfCell), cellShares_(context, transfer.folded.cellShares),
      folded_(context, transfer.folded.matrix), nodes_(context, transfer.hierarchy.nodeCount() * sizeof(vec4)),
      runs_(context,
            (patchCount_ / (kernels::runLength * kernels::runLength) + 1) * (kernels::runLength + 1) * sizeof(vec4)),
      zones_(context, zoneCount_ * sizeof(vec4)), returning_(context, zoneCount_ * sizeof(vec4)),
      reflect_(context, "reflect"), sumNodes_(context, "sum_nodes"), multiply_(context, "multiply"),
      averageZones_(context, "average_zones"), fold_(context, "fold") {}

void GlTransport::carry() const {
    carryInto(bounce_.rows, finalGather_.rows);
    multiply_.wait();
}

void GlTransport::carryInto(const GlBuffer& cells, const GlBuffer& receivers) const {
    const auto gatherAtCells = [&](std::uint32_t bounces) {
        reflect(patches_.direct(), cells, bounces);
        startProduct(bounce_, cells);
        multiply_.wait();
    };
    gatherAtCells(kernels::noBounces);
    averageZones_.run(zoneCount_ * averageZones_.groupSize(), {firstCell_, cellShares_, cells, zones_});
    fold_.run(zoneCount_ * fold_.groupSize(), {folded_, zones_, returning_}, {zoneCount_, 0, 0, 0});
    gatherAtCells(kernels::cellAndZoneBounces);
    reflect(patches_.direct(), cells, kernels::cellBounces);
    startProduct(finalGather_, receivers);
}

const GlBuffer& GlTransport::nodesFrom(const GlBuffer& arriving) const {
    reflect(arriving, bounce_.rows, kernels::noBounces);
    return nodes_;
}

void GlTransport::reflect(const GlBuffer& direct, const GlBuffer& cells, std::uint32_t bounces) const {
    reflect_.run(patchCount_,
                 {patches_.patches(), direct, bounce_.outlooks, cells, zoneOfCell_, returning_, nodes_, runs_},
                 {patchCount_, bounces, 0, 0});
    sumNodes_.run(patchCount_, {patchRanges_, runs_, nodes_}, {patchCount_, 0, 0, 0});
}

void GlTransport::startProduct(const Matrix& matrix, const GlBuffer& rows) const {
    multiply_.start(matrix.blockCount * multiply_.groupSize(),
                    {matrix.firstColumn, matrix.columns, matrix.levels, matrix.outlooks, nodes_, rows},
                    {&matrix == &bounce_ ? 0 : 1, 0, 0, 0});
}

} // namespace matchlight
