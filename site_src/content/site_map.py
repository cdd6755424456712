"""Everything that the site publishes."""

from site_src.content.class_page import class_page
from site_src.content.grown_up_pages import grown_up_pages
from site_src.content.handout_pages import handout_pages
from site_src.content.learn_pages import learn_pages, puzzles_file
from site_src.content.link_maker_page import link_maker_page
from site_src.content.page import DataFile, Page
from site_src.content.play_pages import play_pages
from site_src.content.puzzle_sets import sets_file
from site_src.content.reading_pages import reading_pages
from site_src.content.task_page import task_page
from site_src.content.teacher_pages import teacher_pages


def pages() -> list[Page]:
    return [
        *play_pages(),
        *learn_pages(),
        task_page(),
        *reading_pages(),
        *grown_up_pages(),
        *teacher_pages(),
        *handout_pages(),
        link_maker_page(),
        class_page(),
    ]


def data_files() -> list[DataFile]:
    return [puzzles_file(), sets_file()]
