def test_a_plan_s_task_shown_large(page, site_url, audit):
    page.goto(site_url + "teachers/counting.html")
    page.get_by_role("button", name="Give it to pupils").click()
    audit("the task's QR code and link")
