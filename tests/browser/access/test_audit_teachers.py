def test_the_task_maker_and_the_handouts_pass_the_audit(page, site_url, audit):
    task = "do=lesson:oware:sow,played:morris&extra=beat:oware:ladder-2"
    for address in (
        f"teachers/embed.html#make=task&task-shelf=games&{task}",
        "teachers/certificate-ladder.html#from=morabaraba",
        "slip.html#code=01234-56789&picture=cat",
    ):
        page.goto(site_url + address)
        audit(address)
