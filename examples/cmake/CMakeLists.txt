# cmake -S examples/cmake -B build && cmake --build build && build/game

cmake_minimum_required(VERSION 3.20)
project(game LANGUAGES C)

add_subdirectory(../.. knightpath)
knightpath_add_table(level MAPS level.txt OPTIONS --to E)

add_executable(game main.c)
target_link_libraries(game PRIVATE knightpath::knightpath level)
