#pragma once

#include <QtGlobal>

namespace stallscope {

/// A number in [0, 1) that depends only on its arguments (SplitMix64's mixing), so that a draw does not
/// change with the order in which concurrent calls happen to ask.
constexpr double seededDraw(quint64 seed, quint64 stream, quint64 index)
{
    quint64 state = 0;
    for (const quint64 part : {seed, stream, index}) {
        state += part + 0x9e3779b97f4a7c15ULL;
        state = (state ^ (state >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        state = (state ^ (state >> 27U)) * 0x94d049bb133111ebULL;
        state ^= state >> 31U;
    }
    return static_cast<double>(state >> 11U) / static_cast<double>(1ULL << 53U);
}

} // namespace stallscope
