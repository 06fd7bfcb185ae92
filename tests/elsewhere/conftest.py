from ..browser.conftest import new_page as new_page
