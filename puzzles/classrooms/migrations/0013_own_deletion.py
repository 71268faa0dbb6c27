from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0012_merged_accounts"),
    ]

    operations = [
        migrations.AlterField(
            model_name="auditentry",
            name="action",
            field=models.CharField(
                choices=[
                    ("import", "Imported a class list"),
                    ("edit", "Changed a student's name or IDs"),
                    ("cards", "Made a new login card"),
                    ("unlock", "Unlocked an account"),
                    ("sign_out", "Signed a student out"),
                    ("remove", "Removed a student"),
                    ("restore", "Brought a student back"),
                    ("move", "Moved a student to another class"),
                    ("copy", "Added a student to another class"),
                    ("merge", "Merged two students"),
                    ("export", "Downloaded a student's data"),
                    ("delete", "Deleted an account"),
                    ("own_delete", "A student deleted their own account"),
                    ("mark_done", "Gave a point"),
                    ("mark_not_done", "Withheld a point"),
                    ("mark_as_earned", "Set a mark back to what was earned"),
                    ("comment", "Changed a comment"),
                    ("extend", "Changed a student's due time"),
                    ("edit_assignment", "Edited an assignment"),
                    ("remark", "Marked an assignment again"),
                    ("delete_assignment", "Deleted an assignment"),
                    ("add_teacher", "Added a teacher"),
                    ("remove_teacher", "Removed a teacher"),
                    ("hand_over", "Made a teacher the owner"),
                    ("archive", "Archived the class"),
                    ("unarchive", "Restored the class"),
                    ("delete_class", "Deleted a class"),
                    ("admin_changed", "As an admin, changed an account"),
                    ("admin_deleted", "As an admin, deleted an account"),
                    ("admin_voided", "As an admin, voided a result"),
                    ("admin_reinstated", "As an admin, reinstated a result"),
                ],
                max_length=24,
                verbose_name="Did what",
            ),
        ),
    ]
